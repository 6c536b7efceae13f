/** The rows that counters share with other programs. */
@NullMarked
package dev.counterfoil.store.sql.linked;

import org.jspecify.annotations.NullMarked;
