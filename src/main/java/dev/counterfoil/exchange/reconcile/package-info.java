/** Compares a counter's history with the numbers that were booked. */
@NullMarked
package dev.counterfoil.exchange.reconcile;

import org.jspecify.annotations.NullMarked;
