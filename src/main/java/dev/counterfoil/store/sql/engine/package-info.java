/** What each engine has to supply. All that is particular to one is in its own package below this. */
@NullMarked
package dev.counterfoil.store.sql.engine;

import org.jspecify.annotations.NullMarked;
