/** What is wrong with the counters in a database, and the recorded move of a native sequence. */
@NullMarked
package dev.counterfoil.ledger.inspection;

import org.jspecify.annotations.NullMarked;
