/** What is wrong in a database, and other programs' counters. */
@NullMarked
package dev.counterfoil.desktop.inspect;

import org.jspecify.annotations.NullMarked;
