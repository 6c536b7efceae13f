package dev.counterfoil.store.sql.engine;

import dev.counterfoil.store.sql.doctor.SettingChecks;
import dev.counterfoil.store.sql.found.CatalogueQueries;
import dev.counterfoil.store.sql.roles.RoleQueries;

/** Where an engine keeps its catalogue, privileges and settings. Nothing here writes or consumes a value. */
public interface Inspector extends CatalogueQueries, RoleQueries, SettingChecks {}
