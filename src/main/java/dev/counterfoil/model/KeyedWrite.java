package dev.counterfoil.model;

/**
 * What a request with a key has written.
 *
 * @param counter the present name of the counter that it went to
 * @param first the first of its entries
 */
public record KeyedWrite(String counter, Entry first) {}
