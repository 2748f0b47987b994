"""Games: starting sets of house rules, each in one TOML file."""
