package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Optional;

/** A store's logins, with their failures in the API's terms. */
public record BookLogins(BookAccess access) implements Logins {

    @Override
    public List<Person> people() {
        return access.ask(store -> store.users().logins().people());
    }

    @Override
    public Ticket invite(String login, Role role) {
        return access.ask(store -> store.users().logins().invite(login, role));
    }

    @Override
    public void checkTicket(String login) {
        access.tell(store -> store.users().logins().checkTicket(login));
    }

    @Override
    public void accept(String login, String password) {
        access.tell(store -> store.users().logins().accept(login, password));
    }

    @Override
    public void letAdminsInvite() {
        access.tell(store -> store.users().logins().letAdminsInvite());
    }

    @Override
    public Optional<String> createDatabase(String name) {
        return access.ask(store -> store.users().logins().createDatabase(name));
    }
}
