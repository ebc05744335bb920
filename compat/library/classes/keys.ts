/** The names of members in TypeScript. One that every object or every class has already takes a trailing underscore. */
const OF_OBJECTS: RegExp =
  /^(?:changeField|className|constructor|copy|fieldAt|fieldNames|filler|getField|getMethod|hasProperty|overload|setField|to(?:Short|Locale)?String|toStruct|valueOf)_*$/;
const OF_CLASSES: RegExp = /^(?:arguments|caller|constructor|definition|length|name|prototype)_*$/;

export function keyOf(name: string, isStatic: boolean): string {
  return (isStatic ? OF_CLASSES : OF_OBJECTS).test(name) ? `${name}_` : name;
}

/** The MATLAB name behind a key, unless the key is one that every object or class has. */
export function nameOf(key: string, isStatic: boolean): string | undefined {
  if (keyOf(key, isStatic) === key) return key;
  return key.endsWith("_") ? key.slice(0, -1) : undefined;
}
