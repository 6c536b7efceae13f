package dev.counterfoil.store;

/**
 * What another program's row or document holds.
 *
 * @param max the highest value that it can hold
 */
public record LinkedValue(long value, long max) {}
