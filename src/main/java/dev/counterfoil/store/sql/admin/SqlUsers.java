package dev.counterfoil.store.sql.admin;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Roles as real privileges of database logins. */
public record SqlUsers(SqlSessions sessions, Function<SqlSession, RoleQueries> engines) implements Users {

    @Override
    public SortedMap<String, Role> list() {
        return sessions.read(sql -> grantsOfBook(sql).roles());
    }

    @Override
    public void grant(String login, Role role) {
        set(login, role);
    }

    @Override
    public void revoke(String login) {
        set(login, null);
    }

    @Override
    public Logins logins() {
        return new SqlLogins(sessions, this);
    }

    private void set(String typed, @Nullable Role role) {
        if (typed.isBlank()) {
            throw InvalidInputException.because("role.login-required");
        }
        String changed = sessions.transaction(sql -> {
            Grants grants = grantsOfAdmin(sql);
            String login = find(grants.logins(), typed.strip()).orElseThrow(() -> noLogin(typed.strip()));
            if (login.equals(grants.ownLogin())) {
                throw CONFLICT.because("role.own", login);
            }
            if (role == null && !grants.roles().containsKey(login)) {
                throw CONFLICT.because("role.none", login);
            }
            grants.set(login, role);
            return login;
        });
        // After the commit, so that a connection that is ended cannot come back to the old role.
        sessions.transaction(sql -> {
            grants(sql).invitations().admitOrShutOut(changed);
            return changed;
        });
    }

    static Optional<String> find(List<String> logins, String typed) {
        List<String> alike = logins.contains(typed)
                ? List.of(typed)
                : logins.stream().filter(typed::equalsIgnoreCase).toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static RefusedException noLogin(String typed) {
        return CONFLICT.because(
                typed.contains("@")
                        ? Message.of("role.no-login-with-host", typed)
                        : Message.of("role.no-login", typed));
    }

    Grants grantsOfAdmin(SqlSession sql) throws SQLException {
        Grants grants = grantsOfBook(sql);
        if (!engines.apply(sql).mayInsert(sql, Privileges.APPROVAL)) {
            throw NOT_ALLOWED.because("role.admins-only");
        }
        return grants;
    }

    Grants grantsOfBook(SqlSession sql) {
        Grants grants = grants(sql);
        // Fails as "not set up" where our tables are missing.
        sql.exists("SELECT 1 FROM " + Privileges.BOOK);
        return grants;
    }

    Grants grants(SqlSession sql) {
        Engine engine = sql.dialect().engine();
        return engines.apply(sql)
                .findGrants(sql)
                .orElseThrow(() -> NOT_ALLOWED.because(
                        !sql.dialect().isServer()
                                ? Message.of("role.not-in-a-file", engine.title())
                                : Message.of("role.not-managed", engine.title())));
    }
}
