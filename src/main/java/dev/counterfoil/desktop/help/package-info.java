/** The clerk's pages that F1 opens. */
@NullMarked
package dev.counterfoil.desktop.help;

import org.jspecify.annotations.NullMarked;
