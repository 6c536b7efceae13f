/** A counter's template and folder, and the file of each number. */
@NullMarked
package dev.counterfoil.desktop.document;

import org.jspecify.annotations.NullMarked;
