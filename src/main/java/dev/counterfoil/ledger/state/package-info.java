/** A counter's state as the sum of its entries. */
@NullMarked
package dev.counterfoil.ledger.state;

import org.jspecify.annotations.NullMarked;
