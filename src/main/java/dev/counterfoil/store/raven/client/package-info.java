/** Requests to a RavenDB server, and what their failures mean. Nothing here knows of a book. */
@NullMarked
package dev.counterfoil.store.raven.client;

import org.jspecify.annotations.NullMarked;
