/** One class for each kind of write. It refuses, or appends entries to a draft. */
@NullMarked
package dev.counterfoil.ledger.rules;

import org.jspecify.annotations.NullMarked;
