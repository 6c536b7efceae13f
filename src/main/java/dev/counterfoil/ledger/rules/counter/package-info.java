/** The writes that make, change, reset or stop a counter. */
@NullMarked
package dev.counterfoil.ledger.rules.counter;

import org.jspecify.annotations.NullMarked;
