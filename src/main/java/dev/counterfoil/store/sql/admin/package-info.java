/** What an SQL database holds beside the book: other programs' counters, its logins and its settings. */
@NullMarked
package dev.counterfoil.store.sql.admin;

import org.jspecify.annotations.NullMarked;
