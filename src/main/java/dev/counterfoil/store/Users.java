package dev.counterfoil.store;

import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.util.SortedMap;

/** The roles of database logins. Where {@link Server#managesUsers} is false, each method refuses and says why. */
public interface Users {
    SortedMap<String, Role> list();

    /** Gives an existing login exactly the privileges of a role. */
    void grant(String login, Role role);

    /** Takes all privileges on Counterfoil's tables from a login. */
    void revoke(String login);

    Logins logins();
}
