/** The office's server: hosting one on this computer, and bringing colleagues to it. */
@NullMarked
package dev.counterfoil.sharing;

import org.jspecify.annotations.NullMarked;
