/** The pieces of a screen that know nothing of a book: controls, texts, formats and the theme. */
@NullMarked
package dev.counterfoil.desktop.controls;

import org.jspecify.annotations.NullMarked;
