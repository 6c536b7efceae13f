/**
 * The rules, written once for every store.
 *
 * <p>A rule looks at a {@code Draft} and either refuses or appends entries to it. {@code Posting} is the only code that
 * moves a counter's state, and it does so from an entry alone, so replaying a history always rebuilds the state.
 */
@NullMarked
package dev.counterfoil.ledger;

import org.jspecify.annotations.NullMarked;
