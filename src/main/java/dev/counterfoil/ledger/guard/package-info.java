/** Restored copies and holds: go on, or hold, and why. */
@NullMarked
package dev.counterfoil.ledger.guard;

import org.jspecify.annotations.NullMarked;
