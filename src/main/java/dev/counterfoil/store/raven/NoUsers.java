package dev.counterfoil.store.raven;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Users;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.util.SortedMap;

/** RavenDB gives rights to a whole database, so there is no role between reading everything and writing everything. */
final class NoUsers implements Users {
    @Override
    public SortedMap<String, Role> list() {
        throw refusal();
    }

    @Override
    public void grant(String login, Role role) {
        throw refusal();
    }

    @Override
    public void revoke(String login) {
        throw refusal();
    }

    @Override
    public Logins logins() {
        throw refusal();
    }

    private static RefusedException refusal() {
        return CONFLICT.because("raven.no-roles");
    }
}
