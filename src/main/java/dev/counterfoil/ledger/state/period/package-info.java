/** The running account of each of a counter's periods. */
@NullMarked
package dev.counterfoil.ledger.state.period;

import org.jspecify.annotations.NullMarked;
