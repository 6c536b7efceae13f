package dev.counterfoil.store.sql.admin;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.text.Normalizer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What is the same on every engine about invitations. */
record SqlLogins(SqlSessions sessions, SqlUsers users) implements Logins {
    /** MySQL takes 32 characters. No quote or backslash, so a name is the same text in any SQL literal. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,31}");

    /** PostgreSQL would cut a longer name short. */
    private static final int NAME_BYTES = 63;

    private static final Pattern RESERVED = Pattern.compile("(?i)(pg_|counterfoil_|cf_invite_).*|public|none");

    @Override
    public List<Person> people() {
        return sessions.read(sql -> {
            Grants grants = users.grantsOfBook(sql);
            SortedMap<String, Role> roles = grants.roles();
            Map<String, Instant> open = grants.invitations().open();
            return roles.entrySet().stream()
                    .map(each -> new Person(each.getKey(), each.getValue(), open.get(each.getKey())))
                    .toList();
        });
    }

    @Override
    public Ticket invite(String typed, Role role) {
        String name = checked(typed);
        if (RESERVED.matcher(name).matches()) {
            throw InvalidInputException.because("invitation.name-reserved", name);
        }
        return sessions.transaction(sql -> {
            Grants grants = users.grantsOfAdmin(sql);
            Optional<String> existing = grants.seesLogins() ? SqlUsers.find(grants.logins(), name) : Optional.empty();
            String login = existing.orElse(name);
            if (login.equals(grants.ownLogin())) {
                throw CONFLICT.because("invitation.self", login);
            }
            // Accepting sets the login's password, which must never be that of a login someone else looks after.
            if (existing.isPresent() && !grants.invitations().wasInvited(login)) {
                throw CONFLICT.because("invitation.login-exists", login);
            }
            Instant expires = sql.now().plus(INVITATION_LIFE).truncatedTo(ChronoUnit.SECONDS);
            return grants.invitations().invite(login, existing.isPresent(), role, expires);
        });
    }

    @Override
    public void checkTicket(String login) {
        change(invitations -> invitations.checkTicket(login));
    }

    @Override
    public void accept(String login, String password) {
        change(invitations -> invitations.accept(login, password));
    }

    @Override
    public void letAdminsInvite() {
        change(Invitations::letAdminsInvite);
    }

    @Override
    public Optional<String> createDatabase(String name) {
        String database = checked(name);
        return sessions.read(sql -> users.grants(sql).invitations().createDatabase(database));
    }

    private void change(Consumer<Invitations> work) {
        sessions.transaction(sql -> {
            work.accept(users.grants(sql).invitations());
            return true;
        });
    }

    private static String checked(String typed) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (!NAME.matcher(name).matches() || name.getBytes(UTF_8).length > NAME_BYTES) {
            throw InvalidInputException.because("invitation.name", typed);
        }
        return name;
    }
}
