package dev.counterfoil.workstation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Stands in for the system keyring, which a test must not touch. */
public final class MemoryKeyring implements Passwords {
    final Map<String, String> passwords = new HashMap<>();

    @Override
    public Optional<String> find(String account) {
        return Optional.ofNullable(passwords.get(account));
    }

    @Override
    public void save(String account, String password) {
        passwords.put(account, password);
    }

    @Override
    public void remove(String account) {
        passwords.remove(account);
    }
}
