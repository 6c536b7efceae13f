/** What is read without a lock: counters, history and totals. */
@NullMarked
package dev.counterfoil.ledger.query;

import org.jspecify.annotations.NullMarked;
