/** What every screen is built from: background work, forms, actions and the open book. */
@NullMarked
package dev.counterfoil.desktop.common;

import org.jspecify.annotations.NullMarked;
