"""Dialogs: values in, frozen values out."""
