/** jsfive ships no types. Its public calls lack compact storage and references, so some inner ones are here. */
declare module "jsfive" {
  interface DataObjects {
    readonly chunks: number[] | null;
    /** Known once `chunks` has been read. */
    readonly _chunk_address: number;
    readonly filter_pipeline: Map<"filter_id", number>[] | null;
    _attr_value(type: unknown, buffer: ArrayBuffer, count: number, offset: number): unknown[];
    find_msg_type(type: number): Map<"offset_to_message", number>[];
    _get_data_message_properties(offset: number): [version: number, dims: number, layout: number, at: number];
  }

  export class Dataset {
    readonly attrs: Record<string, unknown>;
    readonly shape: number[];
    /** A NumPy type such as `<f8`, or a list that starts with a kind such as `REFERENCE`. */
    readonly dtype: string | unknown[];
    readonly _dataobjects: DataObjects;
  }

  export class Group {
    readonly attrs: Record<string, unknown>;
    readonly _dataobjects: DataObjects;
    /** The address of each member. */
    readonly _links: Record<string, number>;
    get(name: string): Group | Dataset | null;
  }

  /** What undoes each filter, by its number. */
  export const Filters: Map<number, (bytes: ArrayBuffer, width: number) => ArrayBuffer>;

  export class File extends Group {
    constructor(buffer: ArrayBuffer);
  }
}
