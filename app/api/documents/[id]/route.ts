import { deleteDocument, openDocument } from '@/lib/documents/store';
import { byUuid, route } from '@/lib/http/route';

export const GET = route({ params: byUuid }, ({ owner, params }) => openDocument(owner.id, params.id));

export const DELETE = route({ params: byUuid }, ({ owner, params }) => deleteDocument(owner.id, params.id));
