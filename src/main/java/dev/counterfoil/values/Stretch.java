package dev.counterfoil.values;

/** Consecutive numbers of one period; {@code first} and {@code last} may be the same. */
public record Stretch(String first, String last) {}
