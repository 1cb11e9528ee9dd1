"""Pure rules: no I/O beyond reading their own data, no clock and no global randomness."""
