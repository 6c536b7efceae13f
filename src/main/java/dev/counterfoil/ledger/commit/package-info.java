/** Retry, request keys, and callers who share a commit. */
@NullMarked
package dev.counterfoil.ledger.commit;

import org.jspecify.annotations.NullMarked;
