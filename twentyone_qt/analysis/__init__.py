"""Analysis of whole matches. It gives figures only, which `wording` puts into words."""
