package dev.counterfoil.store.sql.admin;

import dev.counterfoil.store.sql.Sessions;
import java.time.Duration;

/** Runs this package's work in sessions of its own. */
record Access(Sessions sessions) {
    <T> T read(Sql.Work<T> work) {
        return sessions.read(session -> Sql.in(session, work));
    }

    <T> T transaction(Sql.Work<T> work) {
        return transaction(sessions.waitLimit(), work);
    }

    <T> T transaction(Duration wait, Sql.Work<T> work) {
        return sessions.transaction(wait, session -> Sql.in(session, work));
    }
}
