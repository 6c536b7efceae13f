/** How settings and state are written down and hashed. These are stored formats. */
@NullMarked
package dev.counterfoil.ledger.state.encoding;

import org.jspecify.annotations.NullMarked;
