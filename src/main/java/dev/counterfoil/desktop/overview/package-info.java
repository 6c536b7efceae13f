/** What is wrong in a database, worst first, each with its remedy. */
@NullMarked
package dev.counterfoil.desktop.overview;

import org.jspecify.annotations.NullMarked;
