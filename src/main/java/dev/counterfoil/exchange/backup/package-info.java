/** The backup file: a whole book as compressed JSON lines, the same for every engine. */
@NullMarked
package dev.counterfoil.exchange.backup;

import org.jspecify.annotations.NullMarked;
