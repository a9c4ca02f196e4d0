"""Work on whole matches. Figures only: `wording` puts them into words."""
