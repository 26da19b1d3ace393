/** How much each sign says of where a person lives. A country's signs add up, each kind once. */
export const HOME = {
  /** "Current location: Doha" settles it, whatever else is said. */
  'present home': 20,
  /** The place beside the name and contacts is where post and interviews are expected. */
  'with contacts': 5,
  /** "Address:", further down. People who work abroad give their family's. */
  home: 4,
  /** "Permanent address:" is often another than the present one. */
  'family home': 3,
  /** The first number is the one that is answered. */
  'first phone': 4.5,
  'other phone': 2,
  /** A number without its country's code is written for readers in that country. */
  'local phone': 3,
  /** A visa is held where one is. */
  visa: 4,
  /** "Place: Pune", by the signature. */
  'signed at': 3,
  /** Below an address, since the work may be remote or the resume old. */
  'present role': 3,
};
export const LEAST_FOR_HOME = 3;

/** How much a place's position says of where a role was. */
export const ROLE_PLACE = {
  /** "Location : Doha" */
  labelled: 4,
  inHeading: 3,
  onOwnLine: 2,
  /** "Sample Motors India" */
  endsEmployer: 1,
};
