/** H2, embedded or as a server. */
@NullMarked
package dev.counterfoil.store.sql.engine.h2;

import org.jspecify.annotations.NullMarked;
