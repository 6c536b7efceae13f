/** Counterfoil's tables, and how they are created. */
@NullMarked
package dev.counterfoil.store.sql.schema;

import org.jspecify.annotations.NullMarked;
