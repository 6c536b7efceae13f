package dev.counterfoil.store;

/**
 * What another program's row or document holds.
 *
 * @param max the highest value that it can hold
 * @param step by how much that program counts, where the row says so; otherwise 1
 */
public record LinkedValue(long value, long max, long step) {}
