/** Numbers over time, and when a limited range will run out. */
@NullMarked
package dev.counterfoil.desktop.activity;

import org.jspecify.annotations.NullMarked;
