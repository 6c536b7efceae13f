/** Finds the table in a file as people really save it, and what its rows say. */
@NullMarked
package dev.counterfoil.exchange.reading;

import org.jspecify.annotations.NullMarked;
