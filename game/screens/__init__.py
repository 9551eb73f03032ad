"""The screens that gather the features: the menu, help, statistics, settings and the daily page."""
