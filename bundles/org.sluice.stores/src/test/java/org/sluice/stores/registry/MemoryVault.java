package org.sluice.stores.registry;

import java.util.Map;
import java.util.TreeMap;

final class MemoryVault implements Vault {
  final Map<String, String> passwords = new TreeMap<>();

  @Override
  public boolean holds(String variable) {
    return passwords.containsKey(variable);
  }

  @Override
  public String get(String variable) {
    return passwords.get(variable);
  }

  @Override
  public void put(String variable, String password) {
    passwords.put(variable, password);
  }

  @Override
  public void remove(String variable) {
    passwords.remove(variable);
  }
}
