/** A book in RavenDB. There are no locks: a write is one atomic batch that fails if its counter has changed. */
@NullMarked
package dev.counterfoil.store.raven;

import org.jspecify.annotations.NullMarked;
