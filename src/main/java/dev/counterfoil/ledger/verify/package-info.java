/** Checks histories against their counters. */
@NullMarked
package dev.counterfoil.ledger.verify;

import org.jspecify.annotations.NullMarked;
