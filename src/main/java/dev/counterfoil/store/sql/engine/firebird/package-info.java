/** Firebird. */
@NullMarked
package dev.counterfoil.store.sql.engine.firebird;

import org.jspecify.annotations.NullMarked;
