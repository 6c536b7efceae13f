/** Checking the history against its hashes, and acknowledging what was found. */
@NullMarked
package dev.counterfoil.desktop.verify;

import org.jspecify.annotations.NullMarked;
