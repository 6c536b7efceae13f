/** Oracle. */
@NullMarked
package dev.counterfoil.store.sql.engine.oracle;

import org.jspecify.annotations.NullMarked;
